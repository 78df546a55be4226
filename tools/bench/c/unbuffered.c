// Preloaded, this makes SDL's disk audio driver hand over each buffer when a
// sound card would get it. The C library would hold back two.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

size_t fwrite(const void *data, size_t size, size_t count, FILE *file) {
	size_t written = ((typeof(fwrite) *)dlsym(RTLD_NEXT, __func__))(data, size, count, file);
	fflush(file);
	return written;
}
