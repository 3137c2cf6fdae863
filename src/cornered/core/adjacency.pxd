cimport cython

cpdef enum:
    FREE = -1
    ABSENT = -2

@cython.final
cdef class Adjacency:
    cdef readonly int size, listed
    cdef readonly object start_array, heads_array
    cdef const int[::1] start, heads

    cpdef list neighbours(self, int place)
