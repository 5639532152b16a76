#include "stream/notes.hpp"

#include <algorithm>

#include "text/catalogue.hpp"

namespace boggle::detail {

std::size_t Notes::room_for(Problem kind) const {
  const auto is_alike = [&](const Message& known) { return known.kind() == kind; };
  return (kind == Problem::other ? most_notices : 1) -
         static_cast<std::size_t>(std::count_if(notices.begin(), notices.end(), is_alike));
}

void Notes::add(const Message& notice) {
  if (room_for(notice.kind()) > 0) notices.push_back(notice);
}

void Notes::add(const Notes& later, const StreamOptions& options) {
  for (const Message& notice : later.notices) {
    const std::size_t room = room_for(notice.kind());
    if (room == 0) continue;
    notices.push_back(notice);
    const bool is_last = room == 1 && notice.kind() == Problem::other;
    notify_or_hint(options, is_last
                                ? say::last_notice(notice.at({})).at(notice.source(), notice.line())
                                : notice);
  }
  boards += later.boards;
  rows += later.rows;
  tiles_in_rows += later.tiles_in_rows;
}

void Notes::tell_if_one_board(const StreamOptions& options) const {
  if (room_for(Problem::one_board) == 0 || rows != boards || boards < 4 || boards > most_rows ||
      tiles_in_rows != boards * boards)
    return;
  notify_or_hint(options, say::took_rows_as_boards(boards).at(options.name));
}

}  // namespace boggle::detail
