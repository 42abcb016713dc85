// jemalloc reads this, if the program is linked to it. Without the thread, a server that has gone
// quiet would keep the memory of the games that have closed.
extern "C" const char* const malloc_conf = "background_thread:true";
