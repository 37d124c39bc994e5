namespace Lintel.StandIn;

/// <summary>The building's other parameters. As in Revit, one that any element of a category has is there on all of them.</summary>
internal sealed class ProjectParameters
{
    private readonly Dictionary<(string, ValueKind), Slot> byName = [];
    private readonly Dictionary<long, Slot> byId = [];
    private readonly Dictionary<ItemKind, OrderedDictionary<string, List<Slot>>> bound = [];

    public ParameterDefinition Bind(ItemKind kind, string name, ValueKind valueKind, Func<long> nextId)
    {
        if (!byName.TryGetValue((name, valueKind), out var slot))
        {
            byName[(name, valueKind)] = slot = Slot.Stored(new ParameterDefinition(nextId(), name, valueKind));
            byId[slot.Definition.Id] = slot;
        }

        if (!bound.TryGetValue(kind, out var names)) bound[kind] = names = [];
        if (!names.TryGetValue(name, out var namesakes)) names[name] = namesakes = [];
        if (!namesakes.Contains(slot)) namesakes.Add(slot);
        return slot.Definition;
    }

    public void AddTo(List<Slot> slots, Item item)
    {
        if (!bound.TryGetValue(item.Kind, out var names)) return;
        foreach (var namesakes in names.Values) slots.AddRange(Held(item, namesakes));
    }

    public IEnumerable<Slot> Named(Item item, string name) =>
        bound.GetValueOrDefault(item.Kind)?.GetValueOrDefault(name) is { } namesakes ? Held(item, namesakes) : [];

    public Slot? Find(Item item, long id) =>
        byId.TryGetValue(id, out var slot) && Named(item, slot.Definition.Name).Contains(slot) ? slot : null;

    // Where a name has several kinds, giving every element all of them would make the name ambiguous on each.
    private static IEnumerable<Slot> Held(Item item, List<Slot> namesakes) =>
        namesakes.Count == 1 ? namesakes : namesakes.Where(slot => item.State.Values.ContainsKey(slot.Definition.Id));
}
