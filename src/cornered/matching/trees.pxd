cimport cython
from cornered.core.adjacency cimport FREE, Adjacency
from cornered.core.memory cimport POLL_USUALLY, new_bytes, poll, scratch_ints, scratch_together, u8

cdef enum:
    DEGREE, NEIGHBOURS
    NO_LEAF = 1 << 30

@cython.locals(
    size=Py_ssize_t, pairs=int[::1], kept=int[::1], running=int[::1], core=u8[::1], head=Py_ssize_t, tail=Py_ssize_t,
    arc=Py_ssize_t, place=Py_ssize_t, parent=Py_ssize_t, degree=int, has_parent=int,
)
cpdef tuple hanging_trees(Adjacency graph, const u8[::1] present, const u8[::1] loops)

@cython.locals(
    core="const u8[::1]", pairs="const int[::1]", is_taken=u8[::1], roots=int[::1], count=Py_ssize_t, index=Py_ssize_t,
    row=Py_ssize_t,
)
cpdef object match_hanging_trees(Adjacency graph, int[::1] mate, int rows)
