#include "shopd/http/listener.h"

#include "shopd/core/clock.h"
#include "shopd/core/url.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

enum { BACKLOG = 65535 /* or net.core.somaxconn */, HANDSHAKE_MS = 20 };

static const char *bind_address(struct arena *arena, const char *address, int *listener)
{
    struct url url;
    REQUIRE(url_parse_address(arena, address, &url));
    struct addrinfo *found;
    int failure = getaddrinfo(url.host, url.port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure)
        return gai_strerror(failure);
    const char *error = NULL;
    *listener = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (*listener < 0 || setsockopt(*listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) ||
        bind(*listener, found->ai_addr, found->ai_addrlen) || listen(*listener, BACKLOG)) {
        error = strerror(errno);
        if (*listener >= 0)
            close(*listener);
    }
    freeaddrinfo(found);
    return error;
}

const char *listener_open(struct arena *arena, const char *address, struct listener *listener)
{
    int passed = sd_listen_fds(true);
    *listener = (struct listener){SD_LISTEN_FDS_START, .inherited = passed};
    if (!passed) {
        const char *error = bind_address(arena, address, &listener->socket);
        return error ? arena_format(arena, "cannot listen on %s: %s", address, error) : NULL;
    }
    if (passed != 1 || sd_is_socket_inet(listener->socket, AF_UNSPEC, SOCK_STREAM, true, 0) <= 0)
        return "systemd must pass exactly one socket, which listens on TCP";
    fcntl(listener->socket, F_SETFL, O_NONBLOCK);
    return NULL;
}

/* A connection that the kernel completed between the last accept and the close would be reset, perhaps with a
 * purchase sent, which no proxy dares to repeat. So new handshakes are ignored first. Their second try is
 * refused, and a proxy goes elsewhere. An inherited socket stays open, and keeps them for the next daemon. */
void listener_stop_admitting(struct listener listener)
{
    struct sock_filter drop_handshakes[] = {
        BPF_STMT(BPF_LD | BPF_B | BPF_ABS, offsetof(struct tcphdr, th_flags)),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, TH_SYN, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
    };
    struct sock_fprog filter = {COUNT_OF(drop_handshakes), drop_handshakes};
    if (!listener.inherited &&
        setsockopt(listener.socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter) == 0)
        clock_sleep_ms(HANDSHAKE_MS);
}
