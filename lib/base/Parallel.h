// Work that splits into independent pieces, on all cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace mazewright {

/// Calls `work(index)` for each index below `count`, in no order, and waits for all. The calling thread takes its
/// share. If a call throws, the rest are skipped and this throws too.
template <class Work>
void forEachInParallel(int count, Work work)
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min(count, int(std::thread::hardware_concurrency())))
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace mazewright
