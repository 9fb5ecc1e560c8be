<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ identity.url }}</id>
<title>{{ identity.title }}</title>
<author><name>{{ identity.title }}</name></author>
<icon>{{ identity.url }}{{ icon }}</icon>
<link href="{{ identity.url }}"/>
<link rel="self" href="{{ identity.url }}feed.xml"/>
<updated>{{ days[0].date if days else "2000-01-01" }}T00:00:00Z</updated>
{% for day in days %}
<entry>
<id>{{ identity.url }}day/{{ day.date }}/</id>
<title>{{ day.title }}</title>
<link href="{{ identity.url }}day/{{ day.date }}/"/>
<link rel="enclosure" type="image/png" href="{{ identity.url }}{{ day.preview }}"/>
<updated>{{ day.date }}T00:00:00Z</updated>
<summary>{{ day.summary }}</summary>
</entry>
{% endfor %}
</feed>
