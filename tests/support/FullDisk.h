// While it lives, no file can grow past a few bytes.
#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>

namespace mazewright::testing {

class FullDisk
{
public:
    explicit FullDisk(rlim_t room)
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{room, m_usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

} // namespace mazewright::testing
#endif
