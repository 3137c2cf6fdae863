cimport cython
from cornered.core.memory cimport copied, i64
from cornered.matching.counted.links cimport Links

@cython.final
cdef class Uses:
    cdef readonly Links links
    cdef readonly object times_array, slack_array
    cdef i64[::1] times, slack

    cpdef int used_arc(self, int place) except -1
    cpdef int take_from(self, int place, int arc, int units) except -1
