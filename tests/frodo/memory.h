// An OBI subordinate that holds the buffers of a test, waits at random, fails on request, and
// checks that its manager keeps the protocol.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <random>
#include <stdexcept>
#include <vector>

struct Request {
  uint32_t address;
  bool write;
  uint8_t enables;
  uint32_t data;

  bool operator==(const Request &) const = default;
};

struct Response {
  uint32_t data;
  bool error;
};

class Memory {
 public:
  struct Buffer {
    std::vector<uint8_t> bytes;
    bool writable;
  };

  std::map<uint32_t, Buffer> buffers;  // By address.
  std::mt19937 random;
  unsigned grant_wait_percent = 0;
  unsigned response_wait_percent = 0;
  int64_t failing_access = -1;
  int64_t accesses = 0;
  uint64_t trace = 0;  // A digest of when and where every access was made.

  bool grants() {
    return !chance(grant_wait_percent);
  }

  std::optional<Response> respond() {
    if (responses_.empty() || chance(response_wait_percent)) {
      return std::nullopt;
    }
    const Response response = responses_.front();
    responses_.pop_front();
    return response;
  }

  // At the clock edge.
  void clock(const std::optional<Request> &request, bool granted) {
    if (waiting_ && waiting_ != request) {
      throw std::runtime_error("a request changed before it was granted");
    }
    waiting_ = granted ? std::nullopt : request;
    mix(request ? uint64_t{request->address} << 5 | request->write << 4 | request->enables : 1);
    if (request && granted) {
      // A failed access does nothing, and reads as noise.
      const bool fails = accesses++ == failing_access;
      responses_.push_back({fails ? uint32_t(random()) : access(*request), fails});
    }
  }

  bool quiet() const {
    return !waiting_ && responses_.empty();
  }

  void reset() {
    waiting_.reset();
    responses_.clear();
  }

 private:
  std::deque<Response> responses_;
  std::optional<Request> waiting_;

  bool chance(unsigned percent) {
    return percent != 0 && random() % 100 < percent;
  }

  void mix(uint64_t value) {
    trace = (trace ^ value) * 0x100000001b3 + (trace >> 32);
  }

  uint8_t &byte(uint32_t address, bool write) {
    auto found = buffers.upper_bound(address);
    if (found != buffers.begin()) {
      auto &[start, buffer] = *--found;
      if (address - start < buffer.bytes.size() && (buffer.writable || !write)) {
        return buffer.bytes[address - start];
      }
    }
    throw std::runtime_error("an access outside the buffers, or a write to an input");
  }

  uint32_t access(const Request &request) {
    if (request.address % 4 != 0 || request.enables == 0) {
      throw std::runtime_error("a misaligned or empty access");
    }
    uint32_t data = random();  // In the bytes that are not read.
    for (unsigned i = 0; i < 4; i++) {
      if (request.enables >> i & 1) {
        uint8_t &cell = byte(request.address + i, request.write);
        if (request.write) {
          cell = uint8_t(request.data >> 8 * i);
        } else {
          data = (data & ~(0xFFu << 8 * i)) | uint32_t{cell} << 8 * i;
        }
      }
    }
    return data;
  }
};
