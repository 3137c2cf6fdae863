cimport cython

ctypedef long long i64
ctypedef unsigned long long u64
ctypedef unsigned int u32
ctypedef unsigned char u8

ctypedef fused Index:
    int
    i64

cdef list pool

@cython.locals(index=Py_ssize_t, rounded=Py_ssize_t, array=object)
cdef object allocate(Py_ssize_t size, bint zeroed)

cpdef object new_bytes(Py_ssize_t count)
cpdef object scratch_ints(Py_ssize_t count)

@cython.locals(index=Py_ssize_t)
cpdef object new_ints(Py_ssize_t count, int value=*)

cpdef list scratch_together(list counts)
cpdef object scratch_longs(Py_ssize_t count)
cpdef object copied(object array)
cpdef object new_longs(Py_ssize_t count)
cpdef object new_words(Py_ssize_t count)
cdef int poll() except -1 with gil

# Each is explained where the .py file repeats it.
cdef enum:
    POLL_OFTEN = (1 << 18) - 1
    POLL_USUALLY = (1 << 20) - 1
    POLL_SELDOM = (1 << 22) - 1
