// The FrodoKEM processor alone, with a memory. Reads a command a line and prints an answer a line;
// bench.py is the other end. The processor starts with random bits in every register and memory.
#include <iostream>
#include <sstream>
#include <string>

#include "Vxpqc_frodo.h"
#include "memory.h"
#include "verilated_save.h"

namespace {

class Testbench {
 public:
  explicit Testbench(VerilatedContext &context) : top_(&context) {
    top_.clk_i = 0;
    idle_register_port();
  }

  std::string execute(const std::string &command, std::istream &in) {
    const auto number = [&in] {
      int64_t value = 0;
      in >> value;
      return value;
    };
    const auto text = [&in] {
      std::string value;
      in >> value;
      return value;
    };

    if (command == "reset") {
      reset();
    } else if (command == "tick") {
      for (int64_t left = number(); left > 0; left--) {
        tick();
      }
    } else if (command == "wait") {
      return std::to_string(wait_for_interrupt(number()));
    } else if (command == "access") {
      const uint32_t offset = number(), write = number(), enables = number(), data = number();
      return access({offset, write != 0, uint8_t(enables), data});
    } else if (command == "pins") {
      return std::to_string(top_.irq_o) + " " + std::to_string(top_.clock_request_o) + " " +
             std::to_string(memory_.quiet());
    } else if (command == "gate") {
      gated_ = number();
    } else if (command == "bus") {
      memory_ = Memory();
      memory_.random.seed(number());
      memory_.grant_wait_percent = number();
      memory_.response_wait_percent = number();
      memory_.failing_access = number();
    } else if (command == "waits") {
      memory_.grant_wait_percent = number();
      memory_.response_wait_percent = number();
    } else if (command == "traffic") {
      return std::to_string(memory_.accesses) + " " + std::to_string(memory_.trace);
    } else if (command == "map") {
      Memory::Buffer &buffer = memory_.buffers[number()];
      buffer.writable = number();
      buffer.bytes = from_hex(text());
    } else if (command == "dump") {
      return to_hex(memory_.buffers.at(number()).bytes);
    } else if (command == "save") {
      VerilatedSave file;
      file.open(text());
      file << top_;
    } else {
      throw std::runtime_error("unknown command " + command);
    }
    return "";
  }

 private:
  Vxpqc_frodo top_;
  Memory memory_;
  bool gated_ = true;

  static std::vector<uint8_t> from_hex(const std::string &hex) {
    std::vector<uint8_t> bytes;
    for (size_t i = 0; i < hex.size(); i += 2) {
      bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
    }
    return bytes;
  }

  static std::string to_hex(const std::vector<uint8_t> &bytes) {
    std::string hex;
    for (const uint8_t byte : bytes) {
      hex += "0123456789abcdef"[byte >> 4];
      hex += "0123456789abcdef"[byte & 15];
    }
    return hex;
  }

  void idle_register_port() {
    top_.reg_req_i = top_.reg_we_i = top_.reg_be_i = top_.reg_addr_i = 0;
    top_.reg_wdata_i = 0;
  }

  void tick() {
    const std::optional<Response> response = memory_.respond();
    top_.mem_gnt_i = memory_.grants();
    top_.mem_rvalid_i = response.has_value();
    top_.mem_rdata_i = response ? response->data : 0;
    top_.mem_err_i = response && response->error;
    top_.clk_i = 0;
    top_.eval();

    std::optional<Request> request;
    if (top_.mem_req_o) {
      const bool write = top_.mem_we_o;
      request = {top_.mem_addr_o, write, top_.mem_be_o, top_.mem_wdata_o};
    }
    memory_.clock(request, top_.mem_gnt_i);
    if (top_.clock_request_o || !gated_) {
      top_.clk_i = 1;
      top_.eval();
    }
  }

  // With no clock edge at all.
  void reset() {
    for (const bool level : {true, false, true}) {
      top_.rst_ni = level;
      top_.eval();
    }
    memory_.reset();
  }

  int64_t wait_for_interrupt(int64_t limit) {
    int64_t cycles = 0;
    for (; !top_.irq_o; cycles++) {
      if (cycles == limit) {
        throw std::runtime_error("no interrupt");
      }
      tick();
    }
    return cycles;
  }

  std::string access(const Request &request) {
    top_.reg_req_i = 1;
    top_.reg_addr_i = request.address / 4;
    top_.reg_we_i = request.write;
    top_.reg_be_i = request.enables;
    top_.reg_wdata_i = request.data;
    tick();
    idle_register_port();
    if (!top_.reg_gnt_o || !top_.reg_rvalid_o) {
      throw std::runtime_error("the registers did not answer");
    }
    return std::to_string(top_.reg_rdata_o) + " " + std::to_string(top_.reg_err_o);
  }
};

}  // namespace

int main(int argc, char **argv) {
  VerilatedContext context;
  context.threads(1);
  context.randReset(2);
  context.commandArgs(argc, argv);
  Testbench testbench(context);

  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream in(line);
    std::string command;
    in >> command;
    try {
      const std::string answer = testbench.execute(command, in);
      std::cout << "ok " << answer << std::endl;
    } catch (const std::exception &error) {
      std::cout << "failed " << error.what() << std::endl;
    }
  }
}
