<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages %}
  <url><loc>{{ (file.page.canonical_url or "./" ~ file.page.url) | e }}</loc></url>
{%- endfor %}
</urlset>
