// jemalloc's options, if it is linked. Without the background thread, an idle server would never
// release the memory of closed games. The pool has many more threads than run at once, and by
// default each would keep an arena and large blocks to itself.
extern "C" const char* const malloc_conf =
    "background_thread:true,narenas:2,tcache_max:4096,lg_tcache_nslots_mul:-1,dirty_decay_ms:1000";
