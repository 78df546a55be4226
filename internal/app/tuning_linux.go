package app

/*
#cgo LDFLAGS: -Wl,-wrap=pthread_create
#include <pthread.h>
#include <sys/prctl.h>

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

// Go's first thread is its monitor. It polls every 20 microseconds while the
// program is awake, which adds a third to the cost of Classic. A thread
// inherits its timer slack, so this one is allowed to oversleep.
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
	static int monitor_started;
	if (monitor_started) return __real_pthread_create(thread, attributes, run, argument);
	monitor_started = 1;
	const unsigned long half_a_second = 500000000, as_usual = 0;
	prctl(PR_SET_TIMERSLACK, half_a_second);
	int failure = __real_pthread_create(thread, attributes, run, argument);
	prctl(PR_SET_TIMERSLACK, as_usual);
	return failure;
}
*/
import "C"

// processors is GOMAXPROCS: one each for the loop, the sound and the disk, so that none
// waits for the slowed-down monitor to free a processor.
const processors = 3
