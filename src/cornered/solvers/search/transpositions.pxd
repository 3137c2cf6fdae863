cimport cython
from cornered.core.locks cimport Locks
from cornered.core.memory cimport i64, poll, u8, u32, u64

cdef enum:
    WAYS = 4

@cython.final
cdef class Transpositions:
    cdef readonly Py_ssize_t width, buckets
    cdef public Locks locks
    cdef u64[::1] heads, keys

    @cython.locals(mixed=u64, factor=u64)
    cdef inline u64 _hash(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil

    @cython.locals(bucket=Py_ssize_t, entry=Py_ssize_t, same=bint)
    cdef inline Py_ssize_t _locate(self, const u64[::1] keys, Py_ssize_t at, u64 mixed) noexcept nogil

    @cython.locals(value=u64, bucket=Py_ssize_t)
    cdef u64 look_up(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil

    @cython.locals(bucket=Py_ssize_t, way=Py_ssize_t, known=u64, low=u64)
    cdef void store(self, const u64[::1] keys, Py_ssize_t at, u64 value, u64 work) noexcept nogil

    @cython.locals(larger=Transpositions, low=u64)
    cpdef Transpositions grown(self, Py_ssize_t buckets)
