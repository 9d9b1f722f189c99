"""The kernels behind served pages. On Linux each is a fork of one warm parent process."""
