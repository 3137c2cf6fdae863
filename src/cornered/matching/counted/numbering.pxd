cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.arrays cimport count_flags
from cornered.core.memory cimport POLL_OFTEN, new_bytes, poll, scratch_together, u8
from cornered.matching.counted.links cimport Links, paired_links
from cornered.matching.levels cimport BATCH, fetch_lists

# Each is explained where the .py file repeats it.
cdef enum:
    NUMBER = 0
    LISTER = 1
    UNMET = 0x7FFFFFFF
    STRIDE = 4
    WIDE = 1 << 15

@cython.final
cdef class Numbering:
    cdef Adjacency graph
    cdef int[::1] order, marks, arcs, ends
    cdef object order_array
    cdef Py_ssize_t head, tail, count
    cdef int fetched
    cdef bint odd

    @cython.locals(place=Py_ssize_t, tail=Py_ssize_t, is_isolated=int)
    cdef void _mark_unmet(self, const u8[::1] present) noexcept

    @cython.locals(count=Py_ssize_t, number=Py_ssize_t, arc=Py_ssize_t, last=Py_ssize_t, slot=Py_ssize_t, step=Py_ssize_t)
    cdef inline Py_ssize_t _copy_arcs(self, Py_ssize_t stop) noexcept nogil

    @cython.locals(kept=Py_ssize_t, index=Py_ssize_t, other=Py_ssize_t)
    cdef inline Py_ssize_t _keep_onward(self, Py_ssize_t count) noexcept nogil

    @cython.locals(tail=int, listed=Py_ssize_t, odd=bint, index=Py_ssize_t, other=Py_ssize_t, known=int)
    cdef inline void _list_edges(self, Py_ssize_t count, Py_ssize_t level_end) noexcept nogil

    @cython.locals(number=Py_ssize_t)
    cdef void _list_loops(self, Py_ssize_t stop, const u8[::1] loops) noexcept nogil

    @cython.locals(
        sides=u8[::1], level_end=Py_ssize_t, root=Py_ssize_t, side=u8, widest=Py_ssize_t, looped=bint,
        stop=Py_ssize_t, number=Py_ssize_t, links=Links,
    )
    cpdef tuple links(self, const u8[::1] loops)
