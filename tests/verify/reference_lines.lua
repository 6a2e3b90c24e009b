-- A pandoc filter that prints each reference on one line, as `cursus cite` does.

local blockEnd = '\0'

local function asText(entry)
  local text = pandoc.utils.stringify(entry:walk({
    Span = function(span)
      local isBlock = span.classes:find_if(function(name) return name:match('^csl%-') end)
      return isBlock and { pandoc.Space(), span, pandoc.Str(blockEnd) } or span
    end,
  }))
  -- A block is parted from the next by a space, but not from the full stop that ends the reference.
  return (text:gsub(blockEnd .. '+%.$', '.'):gsub(blockEnd, ' '))
end

function Pandoc(document)
  document:walk({
    Div = function(div)
      -- Of an item whose type the style leaves out, pandoc prints only the full stop.
      if div.classes:includes('csl-entry') and asText(div):find('%w') then print(asText(div)) end
    end,
  })
  return pandoc.Pandoc({})
end
