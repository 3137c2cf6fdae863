cimport cython
from cornered.core.adjacency cimport FREE, Adjacency
from cornered.core.memory cimport POLL_OFTEN, new_ints, poll, scratch_ints

# Each is explained where the .py file repeats it.
cdef enum:
    PICKED_AMONG = 3
    PICKED_TOGETHER = 128
    FETCHED_TOGETHER = 2048
    LINE = 16
    SHORT = 3
    SPARSE = 3

cdef int is_set(const int[::1] bits, int index) noexcept nogil

@cython.locals(row=Py_ssize_t, low=Py_ssize_t, high=Py_ssize_t, step=Py_ssize_t, column=int, other=int)
cdef void pick_columns(
    const int[::1] start, const int[::1] heads, const int[::1] taken, int first, int stop, int[::1] picks, int served,
    bint backwards
) noexcept nogil

cdef int take(int[::1] taken, int column) noexcept nogil

@cython.locals(row=Py_ssize_t)
cdef void match_single_rows(
    const int[::1] start, const int[::1] heads, int[::1] taken, int rows, int[::1] mate
) noexcept nogil

@cython.locals(first=int, stop=int, count=Py_ssize_t, total=int, row=Py_ssize_t, index=Py_ssize_t)
cdef void match_short_rows(
    const int[::1] start, const int[::1] heads, int[::1] taken, int rows, int[::1] listed, int[::1] mate
) noexcept nogil

@cython.locals(total=int, line=Py_ssize_t)
cdef int fetch_rows(const int[::1] start, const int[::1] heads, int first, int stop) noexcept nogil

@cython.locals(late=Py_ssize_t, row=Py_ssize_t, column=int)
cdef int match_batch(
    const int[::1] start, const int[::1] heads, int[::1] taken, int first, int stop, int[::1] picks, int[::1] mate
) noexcept nogil

@cython.locals(arc=Py_ssize_t, _=int)
cdef int look_again(const int[::1] start, const int[::1] heads, int[::1] taken, int row, int backwards) noexcept nogil

@cython.locals(left_over=int[::1], count=Py_ssize_t, row=Py_ssize_t, is_free=int)
cdef object mate_columns(const int[::1] start, int rows, int hopeless, int[::1] mate)

@cython.locals(
    picks=int[::1], taken=int[::1], is_sparse=bint, first=int, stop=int, backwards=int, late=int, late_at_other_end=int,
    index=Py_ssize_t, served=int,
)
cpdef object match_scattered_rows(Adjacency graph, int[::1] mate, int rows)
