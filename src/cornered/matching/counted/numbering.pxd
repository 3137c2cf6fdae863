cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.arrays cimport count_flags
from cornered.core.memory cimport POLL_OFTEN, POLL_SELDOM, i64, new_bytes, new_ints, poll, scratch_ints, scratch_together, u8
from cornered.matching.counted.links cimport Links, paired_links
from cornered.matching.trees cimport hanging_trees
from cornered.matching.levels cimport BATCH, fetch_lists

# Each is explained where the .py file repeats it.
cdef enum:
    UNMET = 0x7FFFFFFF
    STRIDE = 4
    SPARSE_DEGREE = 3
    WIDE = 1 << 15
    FLAT = 16
    SORTED = 4
    HUB_DEGREE = 32
    HUB_FACTOR = 8
    AHEAD = 128

@cython.final
cdef class Numbering:
    cdef Adjacency graph
    cdef int[::1] order, numbers, listers, arcs, ends, seeds
    cdef u8[::1] sides
    cdef object order_array, sides_array
    cdef Py_ssize_t head, tail, count, present_count, root, widest, seeded
    cdef int fetched
    cdef bint odd

    @cython.locals(place=Py_ssize_t)
    cdef void _mark_unmet(self, const u8[::1] present) noexcept

    @cython.locals(first=int, place=Py_ssize_t, seeds=int[::1], count=Py_ssize_t, arc=Py_ssize_t)
    cdef int put_hubs_last(self, const u8[::1] present, int degree) except -1

    @cython.locals(count=Py_ssize_t, number=Py_ssize_t, arc=Py_ssize_t, last=Py_ssize_t, slot=Py_ssize_t, step=Py_ssize_t)
    cdef inline Py_ssize_t _copy_arcs(self, Py_ssize_t stop, int side) noexcept nogil

    @cython.locals(kept=Py_ssize_t, index=Py_ssize_t, other=Py_ssize_t)
    cdef inline Py_ssize_t _keep_onward(self, Py_ssize_t count) noexcept nogil

    @cython.locals(tail=int, listed=Py_ssize_t, odd=bint, index=Py_ssize_t, other=Py_ssize_t, known=int, is_new=int)
    cdef inline void _list_edges(self, Py_ssize_t count, Py_ssize_t level_end) noexcept nogil

    @cython.locals(number=Py_ssize_t)
    cdef void _list_loops(self, Py_ssize_t stop, const u8[::1] loops) noexcept nogil

    @cython.locals(count=Py_ssize_t, index=Py_ssize_t, stop=Py_ssize_t, arc=Py_ssize_t)
    cdef void _read_ahead(self) noexcept nogil

    cdef inline Py_ssize_t _next_unmet(self) noexcept nogil
    cdef inline bint _seed(self) noexcept nogil

    @cython.locals(level_end=Py_ssize_t, side=u8, looped=bint, stop=Py_ssize_t, number=Py_ssize_t)
    cdef int search(self, const u8[::1] loops, bint until_odd) except -1

    @cython.locals(tail=Py_ssize_t, listed=Py_ssize_t, index=Py_ssize_t, place=int, parent=int)
    cdef int add_trees(self, const int[::1] pairs) except -1

@cython.locals(edge=Py_ssize_t, slot=Py_ssize_t)
cdef int sort_neighbours(int[::1] ends) except -1

@cython.locals(most=int, usual=i64, place=Py_ssize_t)
cdef int hub_degree(Adjacency graph) noexcept

cpdef tuple core_and_trees(Adjacency graph, object present, const u8[::1] loops)

@cython.locals(numbering=Numbering, links=Links)
cpdef tuple numbered_links(Adjacency graph, const u8[::1] core, const int[::1] trees, const u8[::1] loops)
