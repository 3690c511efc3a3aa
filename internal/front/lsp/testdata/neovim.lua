-- A writer gets a finding, mends it, jumps to a paragraph and renames it, all with Neovim's own client.
local function await(what, ready)
  assert(vim.wait(30000, ready, 20), "timed out waiting for " .. what)
end

local function errors()
  return vim.diagnostic.get(nil, { severity = vim.diagnostic.severity.ERROR })
end

vim.cmd.edit("book.md")
await("a finding", function() return #errors() == 1 end)
local finding = errors()[1]
local line = vim.api.nvim_buf_get_lines(0, finding.lnum, finding.lnum + 1, true)[1]
assert(finding.code == "broken-link", finding.code)
assert(line:sub(finding.col + 1, finding.end_col) == "3", "the finding is misplaced after accents and emoji")

vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == "Create paragraph 3" end })
await("the finding to go, with nothing saved", function() return #errors() == 0 end)

vim.fn.search([[rendez-vous au \zs2]], "w")
vim.lsp.buf.definition()
await("the jump", function() return vim.api.nvim_get_current_line() == "## 2 — Le hangar" end)

await("the client", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
vim.lsp.buf.rename("hangar")
await("the rename", function() return vim.api.nvim_get_current_line() == "## hangar — Le hangar" end)
vim.cmd.wall()
