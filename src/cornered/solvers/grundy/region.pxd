cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, new_bytes, new_ints, u8

@cython.final
cdef class Region:
    cdef Adjacency offers
    cdef const int[::1] leads
    cdef const i64[::1] left
    cdef u8[::1] seen, text
    cdef int[::1] queue
    cdef object text_array
    cdef Py_ssize_t length

    cdef inline void _write(self, i64 number) noexcept

    @cython.locals(head=int, tail=int)
    cpdef bytes key(self, int junction)
