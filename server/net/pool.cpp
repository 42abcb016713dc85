#include "server/net/pool.hpp"

#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace vedette::net {

struct Pool::Threads : boost::asio::thread_pool {
  using thread_pool::thread_pool;
};

Pool::Pool(unsigned threads) : threads_(std::make_unique<Threads>(threads)) {}
Pool::~Pool() = default;

void Pool::run(std::function<void()> task) {
  boost::asio::post(threads_->get_executor(), std::move(task));
}

}  // namespace vedette::net
