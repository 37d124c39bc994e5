namespace Lintel.Host.Rpc;

/// <summary>Holds the newest things, up to a number and a total weight. The very newest is always held. Safe on any thread.</summary>
internal sealed class Recent<T>(int mostItems, long mostWeight)
    where T : class
{
    private readonly Dictionary<string, (T Item, long Weight, LinkedListNode<string> Place)> held = [];
    private readonly LinkedList<string> order = [];
    private long weightHeld;

    public T? Find(string key)
    {
        lock (held) return held.TryGetValue(key, out var entry) ? entry.Item : null;
    }

    public void Put(string key, T item, long weight)
    {
        lock (held)
        {
            Remove(key);
            held[key] = (item, weight, order.AddLast(key));
            weightHeld += weight;
            while (held.Count > 1 && (held.Count > mostItems || weightHeld > mostWeight)) Remove(order.First!.Value);
        }
    }

    public void Remove(string key)
    {
        lock (held)
        {
            if (!held.TryGetValue(key, out var entry)) return;
            held.Remove(key);
            order.Remove(entry.Place);
            weightHeld -= entry.Weight;
        }
    }
}
