#pragma once

#include <stop_token>

#include <QThreadPool>

namespace mazewright {

/// Does one job at a time on a thread that yields to the others. A new job cancels the one before.
class Background : public QObject {
public:
    Background() { pool_.setMaxThreadCount(1); }
    ~Background() override { cancel(); }

    /// `work` gets a stop token and must own all that it uses. `done` gets its result on this object's thread,
    /// unless the job was cancelled.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        pool_.start([this, work = std::move(work), done = std::move(done), stop = stop_.get_token()] {
            yieldToOthers();
            deliver(stop, [done, result = work(stop)] { done(result); });
        });
    }

    /// For a job that has something to show before it ends.
    void deliver(const std::stop_token& stop, const std::function<void()>& act) {
        const auto actIfWanted = [stop, act] {
            if (!stop.stop_requested()) act();
        };
        QMetaObject::invokeMethod(this, actIfWanted, Qt::QueuedConnection);
    }

    void cancel() {
        pool_.clear();
        std::exchange(stop_, {}).request_stop();
    }

private:
    static void yieldToOthers();

    std::stop_source stop_;
    QThreadPool pool_;
};

}  // namespace mazewright
