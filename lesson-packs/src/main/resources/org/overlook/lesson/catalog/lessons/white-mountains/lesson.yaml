format: 1
title: Ice in the White Mountains
summary: Find the troughs and cirques that glaciers left in New Hampshire, and tell their work from a river's.
level: Grades 7 to 12
minutes: 30
goals:
  - Tell a glacier's valley from a river's.
  - Recognise and measure a cirque.
  - Use landforms as evidence of past climate.
credits: Elevations from the Shuttle Radar Topography Mission, by NASA and the NGA (public domain).
terrain:
  file: N44W072.hgt
  url: https://raw.githubusercontent.com/tkrajina/srtm.py/aac72b36d105198622e33047b09786543c9aa4fa/test_files/N44W072.hgt
  sha256: 893b68e241df5f8a8a89fe067c629b78591313f571c77ab610f65efe85b458fa
stops:
  - title: Where is the ice?
    view: {at: "44.3112, -71.1346", altitude: 4420 m, heading: 255, pitch: -17}
    text: |
      This is the Presidential Range, in New Hampshire. It has no glaciers today. Yet in the last ice age,
      small glaciers gnawed at its sides, and an **ice sheet** buried even its summits.

      How can anyone know that? Ice leaves shapes that running water does not. You are going to look for two
      of them. Heights are stretched one and a half times.

      On screen, **Probe** gives the height of any place that you click.
    look: {exaggeration: 1.5, sun: {day: October 1, time: "12:30"}}
    tools: [probe]
    questions:
      - id: highest
        kind: pin
        prompt: Mount Washington is the highest peak here. Find it, and mark it.
        key:
          from: highest-point
          tolerance: 800 m
          explanation: >-
            It is about 1,910 m high. Notice that its top is rounded. Peaks that stand clear above the ice are
            left sharp, and those that are overrun are smoothed.

  - title: A glacier's valley
    view: {at: "44.1393, -71.3711", altitude: 1690 m, heading: 335, pitch: -17}
    text: |
      This is **Crawford Notch**. A river touches only the very bottom of its valley, but ice fills a valley
      from wall to wall. With rocks frozen into it, it grinds the sides as well as the floor.

      What is left is a **trough**: straight, with steep, smooth walls that curve into a rounded floor. Its
      profile is often likened to a U.

      On screen, use **Probe** at both ends, on the floor and on each wall.
    look: {exaggeration: 1.5, contours: true, interval: 100 m, sun: {day: October 1, time: "11:30"}}
    tools: [probe]
    questions:
      - id: notch-profile
        kind: profile
        prompt: Sketch the ground from A to B.
        points: 2
        line: ["44.1835, -71.4207", "44.1975, -71.3930"]
        key:
          from: profile
          explanation: >-
            The walls ease into the floor, more than 800 m below Mount Willey at A. The trough is far too
            large for the little Saco River in it.

  - title: A river's valley
    view: {at: "44.1416, -71.3765", altitude: 2350 m, heading: 25, pitch: -24}
    text: |
      The valley of the Dry River is just next door. The ice sheet covered it too, but it was not scoured into
      so clean a trough, and the stream has cut a groove in its floor.

      A stream saws down along one line, while the slopes slide in towards it. That makes a **V**.

      On screen, pick **Profile**, and compare a line across this valley with one across the notch.
    pins:
      - {at: "44.1850, -71.3475", label: Dry River}
    look: {exaggeration: 1.5, contours: true, interval: 50 m, streams: true, layout: beside}
    tools: [probe, profile]
    questions:
      - id: trough-contours
        kind: choice
        prompt: Which pattern of contours shows a glacier's trough?
        options:
          - Sharp Vs that point upstream
          - Crowded on both walls, and far apart on the floor
          - Evenly spaced rings
          - Far apart on the walls, and crowded on the floor
        key:
          answer: Crowded on both walls, and far apart on the floor
          explanation: >-
            Steep walls crowd the contours, and a broad floor spreads them. In a stream's narrow valley they
            turn sharply where they cross the water.

  - title: A bowl in the mountain
    view: {at: "44.2587, -71.2463", altitude: 2390 m, heading: 275, pitch: -22}
    text: |
      **Tuckerman Ravine** looks as if it had been dug with an ice-cream scoop. It is a **cirque**, the
      birthplace of a small glacier.

      Snow that outlasted the summers was pressed into ice. As it slid, the ice plucked blocks from the
      **headwall** behind it, and ground the floor flat. Snow still lingers here into summer.

      On screen, pick **Ruler**, click Floor and then Lip, and read **Rise over run**.
    pins:
      - {at: "44.2630, -71.3015", label: Lip}
      - {at: "44.2618, -71.2955", label: Floor}
    look: {exaggeration: 1.5, contours: true, interval: 50 m, sun: {day: October 1, time: "12:00"}}
    tools: [probe, ruler]
    questions:
      - id: headwall
        kind: number
        prompt: What is the headwall's slope from Floor to Lip, in degrees?
        unit: degrees
        key:
          from: gradient
          places: ["44.2618, -71.2955", "44.2630, -71.3015"]
          tolerance: 5
          explanation: >-
            That is an average, from heights about 90 m apart. The real wall has steeper parts, which a survey
            this coarse smooths away.

  - title: The Great Gulf
    view: {at: "44.2640, -71.2950", altitude: 12040 m, heading: 0, pitch: -72}
    text: |
      The largest cirque in the range bites into the north side of Mount Washington. Smaller ones open into
      it, and their glaciers joined as streams do.

      The ice was fed by all the snow that fell or blew inside the ridges round it. Today the same ridges
      bound a stream's **watershed**.
    pins:
      - {at: "44.2706, -71.3033", label: Mount Washington}
      - {at: "44.3030, -71.2750", label: Outlet}
    look: {contours: true, interval: 100 m, streams: true, sun: {day: June 21, time: "10:00"}}
    tools: [probe]
    questions:
      - id: great-gulf
        kind: area
        prompt: Outline the land that drains to the outlet. Keep to the ridges.
        points: 2
        key:
          from: basin
          at: 44.3030, -71.2750
          tolerance: 35%
          explanation: >-
            The divide runs over Mounts Washington, Jefferson and Adams. Where two cirques have eaten towards
            each other, only a narrow ridge is left.

  - title: Which side?
    view: {at: "44.2441, -71.3050", altitude: 13460 m, heading: 0, pitch: -75}
    text: |
      The colours now show slope, and north is at the top. A cirque's headwall makes a dark **horseshoe**
      round a paler floor.

      Glaciers begin where snow piles deepest and melts slowest. The wind here blows mostly from the west, and
      the sun is warmest in the afternoon. Look at each side of Mount Washington.
    pins:
      - {at: "44.2706, -71.3033", label: Mount Washington}
    look: {colours: slope, sun: {day: June 21, time: "12:00"}}
    questions:
      - id: cirque-side
        kind: choice
        prompt: On which sides of Mount Washington are the deepest bowls?
        options: [North and east, South and west, Evenly all round]
        key:
          answer: North and east
          explanation: >-
            Wind strips snow from the west side and drops it on the east. North and east slopes also escape
            the afternoon sun.
      - id: evidence
        kind: text
        prompt: A friend says that rivers made all of this. Give two pieces of evidence that ice was here.
        points: 2
        key:
          explanation: >-
            Good evidence includes the U-shaped trough of Crawford Notch, cirques with steep headwalls and
            flat floors, and their place on the snowy, shaded sides.
