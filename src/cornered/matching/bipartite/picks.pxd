cimport cython
from cornered.core.adjacency cimport FREE, Adjacency
from cornered.core.memory cimport POLL_OFTEN, new_ints, poll, scratch_ints

# Each is explained where the .py file repeats it.
cdef enum:
    PICKED_AMONG = 3
    PICKED_TOGETHER = 128

cdef int is_set(const int[::1] bits, int index) noexcept nogil

@cython.locals(row=Py_ssize_t, low=Py_ssize_t, high=Py_ssize_t, step=Py_ssize_t, column=int, other=int)
cdef void pick_columns(
    const int[::1] start, const int[::1] heads, const int[::1] taken, int first, int stop, int[::1] mate, bint backwards
) noexcept nogil

@cython.locals(
    left_over=int[::1], taken=int[::1], late=int[::1], count=Py_ssize_t, first=int, stop=int, late_count=Py_ssize_t,
    row=Py_ssize_t, column=int, index=Py_ssize_t, arc=Py_ssize_t,
)
cpdef object match_scattered_rows(Adjacency graph, int[::1] mate, int rows)
