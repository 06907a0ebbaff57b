"""Does jobs in this process, in a pool of processes or on a Ray cluster, so that a bad job harms only itself."""
