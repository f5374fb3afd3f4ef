# The crew's three tasks, in order. The manager is given each one, and delegates it.
# These are Jinja templates; docs/configuration.md lists the variables.
pick:
  description: Tell the photographer what the photo should show, in three words.
  expected_output: A few words.
  starts: Find one that shows

write:
  description: |-
    Tell the writer what to point out, in two or three words from this description.
    Photo: {{ photo }}
  expected_output: A few words.
  starts: Point out the

review:
  description: |-
    The photo: {{ photo }}
    The caption: {{ caption }}
    {% if problems %}Problems: {{ problems | join(" ") }}{% endif %}
  expected_output: Does the caption mention something that is in the photo?
