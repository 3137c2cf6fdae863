cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.lists cimport open_rows_for
from cornered.core.memory cimport POLL_OFTEN, POLL_SELDOM, new_ints, poll, scratch_together

@cython.final
cdef class Links:
    cdef readonly Adjacency graph
    cdef readonly int edge_count
    cdef readonly object sides
    cdef public bint scattered, has_hubs
    cdef const int[::1] edges, listed_ends
    cdef int spacing

    @cython.locals(ends=int[::1], place=Py_ssize_t, edge=Py_ssize_t)
    cpdef object ends(self)

@cython.locals(edges=int[::1], spacing=int, arc=int)
cpdef Links grid_links(Adjacency grid, bint chequered)

@cython.locals(start=int[::1], heads=int[::1], edges=int[::1], end=Py_ssize_t, slot=int, links=Links)
cpdef Links paired_links(int size, const int[::1] ends, object sides)
