cimport cython
from cornered.core.adjacency cimport ABSENT, FREE, Adjacency
from cornered.core.memory cimport POLL_SELDOM, poll, scratch_ints, u8

# Each is explained where the .py file repeats it.
cdef enum:
    UNROLLED = 4
    SWAP_ARCS = 2
    OWNER_ARCS = 16
    SWAP_BATCH = 64
    SWAP_CREDIT = 32
    SWAP_PENALTY = 8
    CACHED_ARCS = 1 << 18
    SAMPLES = 64
    WINDOW = 8
    NEAR_SHARE = 128
    MOST_FAR = 24

@cython.locals(mate=int[::1])
cpdef object unmatched(const u8[::1] present)

@cython.locals(_unrolled=Py_ssize_t)
cdef Py_ssize_t first_free(
    const int[::1] heads, const int[::1] mate, Py_ssize_t arc, Py_ssize_t last, Py_ssize_t shift
) noexcept nogil

@cython.locals(place=Py_ssize_t, row=Py_ssize_t, other=Py_ssize_t)
cdef int match_span(
    const int[::1] start, const int[::1] heads, Py_ssize_t listed, int[::1] mate, int first, int stop, int stride,
    int[::1] left_over, int count,
) noexcept nogil

@cython.locals(left_over=int[::1], count=int, first=int, pause=int)
cpdef object match_greedily(Adjacency graph, int[::1] mate, int stop, int stride)

@cython.locals(
    kept=int, credit=Py_ssize_t, root=Py_ssize_t, taken=Py_ssize_t, owner=Py_ssize_t, last=Py_ssize_t, arc=Py_ssize_t,
    listed=Py_ssize_t, is_large=bint, owners=int[::1],
)
cpdef int match_by_swaps(Adjacency graph, int[::1] mate, int[::1] roots) except -1

@cython.locals(count=int)
cpdef int count_pairs(const int[::1] mate) except -1

cpdef bint is_scattered(Adjacency graph, int stop) except -1

@cython.locals(far=int, gap=int, sample=Py_ssize_t, arc=Py_ssize_t, later=Py_ssize_t)
cpdef bint lacks_locality(Adjacency graph, int stop) except -1

@cython.locals(ends=int[::1], count=Py_ssize_t)
cpdef object mated_pairs(const int[::1] mate)

@cython.locals(count=Py_ssize_t, total=int, index=Py_ssize_t, low=Py_ssize_t, high=Py_ssize_t, step=Py_ssize_t)
cdef int fetch_owners(
    Adjacency graph, const int[::1] mate, const int[::1] roots, Py_ssize_t first, int[::1] owners
) noexcept nogil
