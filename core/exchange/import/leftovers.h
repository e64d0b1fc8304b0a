#pragma once

#include "core/exchange/messages.h"

namespace mazewright {

/// Things of one kind that cannot be carried over. They share a warning, which points to the first.
class Leftovers {
public:
    void add(int line, int column = 0) {
        if (count_++ > 0) return;
        line_ = line;
        column_ = column;
    }
    /// `%1` in the message is their number.
    void report(const QString& message, Warnings& warnings) const {
        if (count_ > 0) warnings.push_back(diagnostic(message.arg(count_), line_, column_));
    }

private:
    int count_ = 0;
    int line_ = 0;
    int column_ = 0;
};

}  // namespace mazewright
