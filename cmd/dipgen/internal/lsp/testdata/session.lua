-- Edits a workflow in each language through Neovim's own client.
local patience = 30000

local function await(what, holds)
  assert(vim.wait(patience, holds, 10), "timed out: " .. what .. "\n" .. vim.inspect(vim.diagnostic.get(0)))
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

local function has(wanted)
  return text():find(wanted, 1, true) ~= nil
end

local function finding(matches)
  return vim.tbl_filter(matches, vim.diagnostic.get(0))[1]
end

local function is_error(d)
  return d.severity == vim.diagnostic.severity.ERROR
end

-- Puts the cursor where the pattern matches, or at its \zs.
local function go(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, "c") > 0, "no " .. pattern .. " in\n" .. text())
end

local function ask(method, params)
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, patience)))
  return assert(answer.result, vim.inspect(answer))
end

local function session(case)
  vim.fn.writefile(case.lines, case.file)
  vim.cmd("edit " .. case.file)
  local function coded(d)
    return d.code == case.code or vim.tbl_get(d, "user_data", "lsp", "code") == case.code
  end
  await("open", function() return finding(coded) end)
  assert(not finding(is_error), "an error on opening")

  go(case.target)
  vim.cmd('normal! "_de')
  await("break", function() return finding(is_error) end)

  vim.o.virtualedit = "onemore"
  go(case.gap)
  local items = ask("completion", vim.lsp.util.make_position_params(0, "utf-16"))
  local item = assert(vim.tbl_filter(function(i) return i.label == "Done" end, items)[1], vim.inspect(items))
  vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  await("complete", function() return finding(coded) and not finding(is_error) end)

  go(case.target)
  vim.lsp.buf.definition()
  await("jump", function() return vim.fn.line(".") == case.declared and vim.fn.expand("<cword>") == "Done" end)

  vim.lsp.buf.rename("Served")
  await("rename", function() return not has("Done") end)
  assert(has(case.renamed), text())

  vim.fn.cursor(finding(coded).lnum + 1, 1)
  local chosen = false
  vim.ui.select = function(actions, _, choose)
    chosen = true
    choose(actions[1])
  end
  vim.lsp.buf.code_action()
  await("fix", function() return chosen and not finding(coded) end)
  assert(has(case.fixed), text())

  vim.bo.expandtab, vim.bo.shiftwidth = true, 2
  local edits = ask("formatting", vim.lsp.util.make_formatting_params())
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), "utf-16")
  assert(has(case.formatted), text())
  vim.cmd("silent write")
  vim.fn.system({ "dipgen", "check", case.file })
  assert(vim.v.shell_error == 0, "check fails on\n" .. text())
end

local function run()
  local status
  local start_client = vim.lsp.start_client
  vim.lsp.start_client = function(config)
    config.on_exit = function(code) status = code end
    return start_client(config)
  end

  session({
    file = "tea.dip", code = "DIP120", target = [[Brew -> \zsDone]], gap = [[Brew -> \zs]], declared = 8,
    renamed = "🍵 ${ctx.node.Served.outcome}", fixed = "Brew -> Served when ctx.outcome", formatted = "\n    label: Tea\n",
    lines = {
      "workflow Tea", "  start: Brew", "  exit: Done", "  agent Brew", "      label:    Tea", "      prompt: Brew 茶.", "",
      "  agent Done", "    prompt: 茶🍵 ${ctx.node.Done.outcome}", "  edges", "    Brew -> Done when outcome != x", "    Brew -> Done",
    },
  })
  session({
    file = "tea.dot", code = "DIP111", target = [[Boil -> \zsDone]], gap = [[Boil -> \zs]], declared = 4,
    renamed = "/* 茶🍵 */ Boil -> Served", fixed = "// dipgen:ignore DIP111", formatted = "\n  Served [shape=Msquare]",
    lines = {
      "digraph Tea {", "Begin [shape=Mdiamond]", 'Boil [shape=parallelogram, tool_command="true"]', "Done [shape=Msquare]",
      "Begin -> Boil", "/* 茶🍵 */ Boil -> Done;", "}",
    },
  })
  session({
    file = "tea.rag", code = "W-rag-unknown-kind", target = [[next \zsDone]], gap = [[next \zs]], declared = 4,
    renamed = '"茶🍵" next Served }', fixed = "// dipgen:ignore W-rag-unknown-kind", formatted = "\n    next Served\n",
    lines = { "graph tea {", "start brew", 'node brew { kind cook prompt "茶🍵" next Done }', "node Done {}", "}" },
  })

  local clients = (vim.lsp.get_clients or vim.lsp.get_active_clients)()
  assert(#clients == 1, #clients .. " servers")
  clients[1].stop()
  await("exit", function() return status end)
  assert(status == 0, "exit status " .. status)
end

local passed, failure = xpcall(run, debug.traceback)
io.stdout:write(passed and "every step passed" or failure, "\n")
vim.cmd(passed and "qall!" or "cquit")
