cimport cython
from cpython.pythread cimport PyThread_type_lock

cdef enum:
    STRIPES = 64
    SPINS = 64

@cython.final
cdef class Locks:
    cdef PyThread_type_lock stripes[STRIPES]

    cdef void acquire(self, size_t key) noexcept nogil
    cdef void release(self, size_t key) noexcept nogil
    cdef void fence(self, size_t key) noexcept nogil
