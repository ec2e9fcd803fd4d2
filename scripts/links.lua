-- In the PDF all pages are one file, so a link from one to another keeps only its words.
function Link(link)
  if not link.target:match("^https?:") then return link.content end
end
