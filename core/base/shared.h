#pragma once

#include <memory>

namespace mazewright {

/// A value whose copies share memory until one of them is edited. This is what makes a snapshot cheap.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const {
        static const T empty{};
        return value_ ? *value_ : empty;
    }
    const T* operator->() const { return &**this; }

    /// The value, for writing. The reference is good until this object is next copied.
    T& edit() {
        if (value_.use_count() != 1) value_ = std::make_shared<T>(**this);
        return *value_;
    }

    /// True only if the values are equal, and at no cost.
    bool sharesWith(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sharesWith(other) || **this == *other; }

private:
    std::shared_ptr<T> value_;
};

}  // namespace mazewright
