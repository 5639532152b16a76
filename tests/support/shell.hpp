#pragma once

#include <sys/wait.h>

#include "support/helpers.hpp"

// Runs bash in a scratch folder, with the built program on the path. BOGGLE_PROGRAM_DIR may name a
// folder with another `boggle` to test in its place, such as a script that starts an emulator.
class Shell : public testing::Test {
 protected:
  struct Result {
    int status;
    std::string out;
    std::string err;
  };

  void SetUp() override {
    std::string name = std::filesystem::temp_directory_path() / "boggle-test-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder_ = name;
    std::filesystem::create_directory_symlink(SOURCE_DIR "/examples", folder_ / "examples");
    std::filesystem::create_directory_symlink(SOURCE_DIR "/docs", folder_ / "docs");
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(folder_ / name) << text;
  }

  Result run(const std::string& script) const {
    write(".script", script);
    const std::string command = "cd '" + folder_.string() +
                                "' && PATH=${BOGGLE_PROGRAM_DIR:+$BOGGLE_PROGRAM_DIR:}'" PROGRAM_DIR
                                "':$PATH COLUMNS=80 "
                                "timeout 300 bash .script </dev/null >.out 2>.err";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), contents_of(folder_ / ".out"), contents_of(folder_ / ".err")};
  }

 private:
  std::filesystem::path folder_;
};
