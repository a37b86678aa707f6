//! Hosts: the only code that touches clocks, files, sockets and devices.
