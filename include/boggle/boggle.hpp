#pragma once

// The whole library. docs/library.md is the guide.

#include "boggle/board.hpp"
#include "boggle/control.hpp"
#include "boggle/cover.hpp"
#include "boggle/definitions.hpp"
#include "boggle/dictionary.hpp"
#include "boggle/error.hpp"
#include "boggle/game.hpp"
#include "boggle/make.hpp"
#include "boggle/message.hpp"
#include "boggle/pack.hpp"
#include "boggle/prove.hpp"
#include "boggle/rules.hpp"
#include "boggle/scan.hpp"
#include "boggle/sheets.hpp"
#include "boggle/solver.hpp"
#include "boggle/stats.hpp"
#include "boggle/stream.hpp"
#include "boggle/text.hpp"
#include "boggle/version.hpp"
