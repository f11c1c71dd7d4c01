-- Give each embedded figure its description and the kind of file that suits the format, and link each embedded
-- cell to its place in its notebook. Quarto itself links only the first cell that comes from a notebook.
local suffix = ({ docx = "png", latex = "pdf" })[FORMAT] or "svg"
local web = quarto.doc.is_format("html")

function Div(div)
  if not div.classes:includes("quarto-embed-nb-cell") then return nil end
  local label = div.attributes["notebook-cellId"]:gsub("^cell%-", "")
  local description = io.open("_figures/" .. label:gsub("^fig%-", "") .. ".txt")
  if description then
    local alt = description:read("a"):gsub('[{}"\\]', " ") -- a model's name must not open a shortcode or end a string
    description:close()
    div = div:walk({
      Image = function(image)
        -- Typst reads the picture now. The page and the LaTeX find it later, in the output's own folder.
        local folder = (web or FORMAT == "latex") and "figures/" or "_figures/"
        image.src = folder .. label:gsub("^fig%-", "") .. "." .. suffix
        image.attributes["fig-alt"] = alt
        return image
      end,
    })
  end
  if web then
    local name = pandoc.path.split_extension(pandoc.path.filename(div.attributes["notebook"]))
    local text = "Source: " .. (div.attributes["notebook-title"] or name)
    local link = pandoc.Link(text, "notebooks/" .. name .. ".html#" .. label, "", { class = "source" })
    div.content:insert(pandoc.Para({ link }))
  end
  return pandoc.Div(div.content, { class = "embedded" })
end
