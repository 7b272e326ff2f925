package org.example.jobs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/** Each customer's amounts, largest first: a key of its own, a partitioner, and a grouping comparator. */
@SuppressWarnings("SameNameButDifferent") // Hadoop programs call both contexts Context.
public final class SecondarySort {
    private SecondarySort() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = Suite.newJob(settings, new Path(inputs, "orders"), output);
        job.setInputFormatClass(KeyValueTextInputFormat.class);
        job.setMapperClass(Orders.class);
        job.setMapOutputKeyClass(Order.class);
        job.setMapOutputValueClass(NullWritable.class);
        job.setPartitionerClass(ByCustomer.class);
        job.setGroupingComparatorClass(SameCustomer.class);
        job.setReducerClass(Amounts.class);
        job.setNumReduceTasks(5);
        return Suite.finish(job);
    }

    public static final class Order implements WritableComparable<Order> {
        String customer;
        int amount;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(customer);
            out.writeInt(amount);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            customer = in.readUTF();
            amount = in.readInt();
        }

        @Override
        public int compareTo(Order other) {
            return customer.equals(other.customer)
                    ? Integer.compare(other.amount, amount)
                    : customer.compareTo(other.customer);
        }
    }

    public static final class Orders extends Mapper<Text, Text, Order, NullWritable> {
        @Override
        protected void map(Text customer, Text amount, Context context) throws IOException, InterruptedException {
            Order order = new Order();
            order.customer = customer.toString();
            order.amount = Integer.parseInt(amount.toString());
            context.write(order, NullWritable.get());
        }
    }

    /** Leaves some partitions empty. */
    public static final class ByCustomer extends Partitioner<Order, NullWritable> {
        @Override
        public int getPartition(Order order, NullWritable nothing, int partitions) {
            return order.customer.length() == 2 ? 1 : partitions - 1;
        }
    }

    public static final class SameCustomer extends WritableComparator {
        public SameCustomer() {
            super(Order.class, true);
        }

        @Override
        @SuppressWarnings("rawtypes") // Hadoop's signature
        public int compare(WritableComparable left, WritableComparable right) {
            return ((Order) left).customer.compareTo(((Order) right).customer);
        }
    }

    public static final class Amounts extends Reducer<Order, NullWritable, Text, Text> {
        @Override
        protected void reduce(Order order, Iterable<NullWritable> values, Context context)
                throws IOException, InterruptedException {
            List<Integer> amounts = new ArrayList<>();
            // The key changes as the values go by.
            values.forEach(nothing -> amounts.add(order.amount));
            context.write(new Text(order.customer), new Text(amounts.toString()));
        }
    }
}
