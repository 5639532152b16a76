// The build's own scripts, on small trees.

#include "support/shell.hpp"

namespace {

class Layers : public Shell {
 protected:
  // What the check says when `file` has `line`.
  std::string complaint(const std::string& file, const std::string& line) const {
    write("line", line);
    const Result result =
        run("rm -rf tree; mkdir -p "
            "tree/{src/{text,search,new},cli,commands,bindings/wasm,include/boggle}\n"
            "touch "
            "tree/{src/{text,search}/x.hpp,cli/y.hpp,commands/z.hpp,include/boggle/"
            "{solver,text}.hpp}\n"
            "cp line tree/" +
            file + "; " CMAKE " -DROOT=$PWD/tree -P " SOURCE_DIR "/cmake/CheckLayers.cmake");
    std::string text;
    for (const std::string& word : split(result.err)) text += word + " ";
    return result.status == 0 ? "passed" : text;
  }
};

TEST_F(Layers, OnlyIncludesThatGoDownPass) {
  EXPECT_EQ(complaint("src/search/a.cpp", "#include \"text/x.hpp\""), "passed");
  EXPECT_EQ(complaint("cli/a.cpp", "#include \"z.hpp\"\n#include <boggle/solver.hpp>"), "passed");
  for (const char* line : {"#include \"search/x.hpp\"", " # include \"../search/x.hpp\"",
                           "#include <boggle/solver.hpp>"}) {
    EXPECT_THAT(complaint("src/text/a.cpp", line), HasSubstr("in a layer above it")) << line;
  }
  EXPECT_THAT(complaint("cli/a.cpp", "#include \"../src/text/x.hpp\""), HasSubstr("not public"));
  EXPECT_THAT(complaint("include/boggle/solver.hpp", "#include \"text/x.hpp\""),
              HasSubstr("not public"));
  EXPECT_THAT(complaint("bindings/wasm/a.cpp", "#include \"y.hpp\""),
              HasSubstr("another front end"));
  EXPECT_THAT(complaint("commands/a.cpp", "#include \"y.hpp\""), HasSubstr("in a layer above it"));
  EXPECT_THAT(complaint("src/new/a.cpp", "#include \"text/x.hpp\""), HasSubstr("in no layer"));
}

class Embedding : public Shell {};

TEST_F(Embedding, EveryByteIsKeptInTheFormThatTheCompilerTakes) {
  write("list", "a\r\n");
  write("embed.cmake", "include(" SOURCE_DIR R"(/cmake/Embed.cmake)
    foreach(MSVC 1 0)
      boggle_embed(text list)
      message("${text}")
    endforeach())");
  EXPECT_EQ(run(CMAKE " -P embed.cmake").err, "{0x61,0x0d,0x0a,0}\n\"\\x61\\x0d\\x0a\"\n");
}

}  // namespace
