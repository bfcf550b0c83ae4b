// The net under long work, so that no failure in it ends the program.
#pragma once

#include "base/Progress.h"
#include "base/Result.h"
#include <stdexcept>

namespace mazewright {

/// The Result of `work()`, or an Error for whatever it throws. Only Cancelled goes through.
template <class Work>
auto guarded(Work work) -> decltype(work())
{
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        return Error::outOfMemory();
    } catch (const std::length_error&) {
        return Error::outOfMemory();
    } catch (const std::exception& failure) {
        return Error{Phrase("Errors", "Something went wrong inside Mazewright: %1").arg(failure.what())};
    }
}

} // namespace mazewright
