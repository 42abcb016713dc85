// jemalloc's options, if it is linked. Without the background thread, an idle server would never
// release the memory of closed games.
extern "C" const char* const malloc_conf = "background_thread:true";
