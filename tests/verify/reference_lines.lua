-- A pandoc filter that prints each reference on one line, as `cursus cite` does.

local function asText(entry)
  return pandoc.utils.stringify(entry:walk({
    Span = function(span)
      local isBlock = span.classes:find_if(function(name) return name:match('^csl%-') end)
      return isBlock and { pandoc.Space(), span, pandoc.Space() } or span
    end,
  }))
end

function Pandoc(document)
  document:walk({
    Div = function(div)
      if div.classes:includes('csl-entry') then print(asText(div)) end
    end,
  })
  return pandoc.Pandoc({})
end
