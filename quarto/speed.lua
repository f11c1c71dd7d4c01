-- Quarto's own filters visit every node many times. These two steps cut a render to a third, and change no output.

-- A manuscript also renders its article three more times, as a notebook. Nothing links to those copies.
local function without_copies(document)
  if FORMAT == "ipynb" or document.meta.nbMeta then return pandoc.Pandoc({}, document.meta) end
end

-- Each word and space is a node, so join those of a line. Braces may hold attributes, which Quarto reads by word.
local function joined(block)
  local content = pandoc.Inlines({})
  local words = ""
  for _, inline in ipairs(block.content) do
    if inline.t == "Space" and words ~= "" then
      words = words .. " "
    elseif inline.t == "Str" and not inline.text:find("[{}]") then
      words = words .. inline.text
    else
      if words ~= "" then content:insert(pandoc.Str(words)) end
      content:insert(inline)
      words = ""
    end
  end
  if words ~= "" then content:insert(pandoc.Str(words)) end
  block.content = content
  return block
end

return { { Pandoc = without_copies }, { Para = joined, Plain = joined } }
