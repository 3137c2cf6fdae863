cimport cython
from cornered.core.adjacency cimport ABSENT, FREE, Adjacency
from cornered.core.memory cimport POLL_USUALLY, i64, poll, scratch_ints

# Each is explained where the .py file repeats it.
cdef enum:
    FIRST_SHARE = 20
    ALLOWANCE_FLOOR = 1 << 15

cdef enum:
    LEFT = 0
    RIGHT = 1
    PARENT = 2
    FIELDS = 3
    SHALLOW = 24
    DEEP = 512
    NARROW = 16
    ENDS = 2
    LONG_STRIDE = 5
    AHEAD = 64
    CROWDED = 64
    STRETCH = 256
    LINE = 16

@cython.final
cdef class NearSearch:
    cdef Adjacency graph
    cdef int[::1] mate, visits, pruned
    cdef i64 spent
    cdef Py_ssize_t pruned_count
    cdef bint scattered
    cdef int fetched

    @cython.locals(fetched=int)
    cdef void _fetch(self, Py_ssize_t first, Py_ssize_t stop) noexcept nogil

    @cython.locals(fetched=int, line=Py_ssize_t)
    cdef void _fetch_stretch(self, int first, int stop) noexcept nogil

    @cython.locals(
        head=Py_ssize_t, tail=Py_ssize_t, index=Py_ssize_t, current=Py_ssize_t, arc=Py_ssize_t, found=int,
        fetched_to=Py_ssize_t, skips_seen=bint,
    )
    cdef inline bint _search(self, int root, Py_ssize_t limit, bint two_sided, int listed) noexcept nogil

    cdef bint augment(self, int root, Py_ssize_t limit) noexcept nogil

    @cython.locals(done=Py_ssize_t, index=Py_ssize_t, size=i64, allowance=i64, polled=i64, is_crowded=bint)
    cdef Py_ssize_t settle(self, const int[::1] roots, int stop, int stride, int patience, int targets) except -1 nogil
