# Compiled because, for a small easy matrix, these checks would take as long as the matching.
cimport cython
from cornered.core.lists cimport from_rows
from cornered.core.memory cimport i64, u8, u32, u64

ctypedef fused Bits:
    u8
    unsigned short
    u32
    u64

@cython.locals(rows=Py_ssize_t, columns=Py_ssize_t)
cpdef tuple pattern_lists(object matrix, bint two_sided, bint explicit_zeros=*)

@cython.locals(narrow_pointers="const int[::1]", narrow_indices="const int[::1]", wide_pointers="const i64[::1]", wide_indices="const i64[::1]")
cpdef object checked_lists(object pointers, object indices, Py_ssize_t columns, bint two_sided)

@cython.locals(signs=Bits, one=Bits, early=Bits, late=Bits, top=Bits, gap=Bits, half=Py_ssize_t, index=Py_ssize_t)
cdef bint all_from_one_to(const Bits[::1] values, u64 most) noexcept

@cython.locals(width=int, most=u64, bytes_8="const u64[::1]", bytes_4="const u32[::1]", bytes_2="const unsigned short[::1]", bytes_1="const u8[::1]")
cdef bint has_positive_entries(object entries) except -1
