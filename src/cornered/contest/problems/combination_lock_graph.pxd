cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, poll, scratch_ints, u8

@cython.locals(rest=int)
cpdef int lock_place(int code) noexcept

@cython.locals(
    start=int[::1], heads=int[::1], size=int, arc=int, place=int, code=int, rest=int, weight=int, digit=int,
    flipped=int,
)
cpdef Adjacency lock_graph(int rings)

cpdef Py_ssize_t ban(const i64[::1] codes, i64 start, u8[::1] allowed) except -2
