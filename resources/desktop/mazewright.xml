<?xml version="1.0" encoding="UTF-8"?>
<!-- A glob of weight 10 loses to the general type's, and only makes the desktop look at the content. So other YAML,
     JSON and zip files keep their types. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-level">
    <comment>Mazewright level</comment>
    <icon name="mazewright"/>
    <sub-class-of type="application/x-yaml"/>
    <glob pattern="*.yaml" weight="10"/>
    <glob pattern="*.yml" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0" value="mazewright:"/>
      <match type="string" offset="0" value="\357\273\277mazewright:"/>
      <match type="string" offset="0:2048" value="\nmazewright:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-mazewright-level+json">
    <comment>Mazewright level in JSON</comment>
    <icon name="mazewright"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.json" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:8" value="&quot;mazewright&quot;:"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-mazewright-pack">
    <comment>Mazewright level pack</comment>
    <icon name="mazewright"/>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.zip" weight="10"/>
    <magic priority="70">
      <match type="string" offset="0" value="PK\003\004">
        <!-- The name of the first entry. -->
        <match type="string" offset="30" value="mazewright-pack.yaml"/>
      </match>
    </magic>
  </mime-type>

  <!-- Qt, and so KDE, takes globs from the first database that has one. Under a prefix, that would be this one. -->
  <mime-type type="application/x-yaml">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.yaml"/>
    <glob pattern="*.yml"/>
  </mime-type>
  <mime-type type="application/json">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/zip">
    <glob pattern="*.zip"/>
  </mime-type>

  <!-- Newer databases have this one, by the same name. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map in JSON</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project or level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
    <glob pattern="*.ldtkl"/>
  </mime-type>
  <!-- No glob: many other files end in .map. -->
  <mime-type type="text/x-moving-ai-map">
    <comment>Moving AI map</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0" value="type octile"/>
    </magic>
  </mime-type>
</mime-info>
