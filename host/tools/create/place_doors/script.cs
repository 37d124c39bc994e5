using Lintel.ToolLibrary;

var openings = Openings.Place(type, host, points ?? [Openings.Along(host, distance)], level, sill: 0);
foreach (var other in Openings.Overlapped(host, openings)) context.Note($"An opening overlaps {Wording.Label(other)}.");
return openings;
